package pair

import (
	"reflect"
	"testing"

	"yesand/app/picture"
	"yesand/app/wire"
)

// FuzzMessages gives the same bytes to each reader, and uses what it accepts as a session would.
func FuzzMessages(f *testing.F) {
	me := member{Key: wire.Secret{1}.Identity().Public, Name: "Laptop"}
	other := member{Key: wire.Secret{2}.Identity().Public, Name: "Phone"}
	ours := circle{Secret: wire.Secret{3}}.with(me).with(other)
	f.Add(encode(notice{Circle: ours.without(other.Key), Asks: true}))
	f.Add(encode(introduction{member: me, Others: []wire.PublicKey{other.Key}, Relays: wire.RelaysAt("/mqtt")}))
	f.Add(letter{
		Run: "run", Number: 1, Sum: "sum", Changes: holdings{"story": {Summary: "1", Taken: "a b"}},
		Parcels: []parcel{
			parcel{ID: "story", data: []byte("changes")}.enclosed(),
			{ID: "long", Hash: picture.HashOf(nil)},
		},
	}.encode())

	f.Fuzz(func(t *testing.T, message []byte) {
		if l, err := readLetter(message); err == nil {
			again, err := readLetter(l.encode())
			if err != nil || string(again.encode()) != string(l.encode()) {
				t.Fatalf("got %+v and %v, want %+v again", again, err, l)
			}
		}
		if n, err := readNotice(message); err == nil {
			joined := ours.join(n.Circle)
			if again := joined.join(n.Circle); !reflect.DeepEqual(again.Members, joined.Members) {
				t.Fatalf("got the members %+v the second time, want %+v", again.Members, joined.Members)
			}
			isOutdated := len(joined.Removed) > 0 && joined.Secret == ours.Secret && n.Circle.Secret.IsZero()
			if joined.Secret.IsZero() || isOutdated {
				t.Fatalf("got the secret %v after %+v, want a new one", joined.Secret, n)
			}
		}
		if i, err := readIntroduction(message); err == nil && !ours.with(i.member).valid() {
			t.Fatalf("got a circle that is not valid with %+v, want a refusal", i)
		}
	})
}
