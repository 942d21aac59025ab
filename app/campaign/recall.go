package campaign

import (
	"slices"
	"strings"

	"yesand/rules/spark"
)

// recall lets a spark bring something back from the world: half the time, or a
// quarter if only one thing fits. An interruption always does. If the spark is
// to be an ordinary one, the thread has no id.
func (t *turn) recall(s spark.Spark) (Thread, error) {
	fits := map[ThreadKind]bool{}
	for _, kind := range ThreadKinds {
		fits[kind] = len(s.Recalls(spark.Subject(kind))) > 0
	}
	unfit := func(th Thread) bool { return !fits[th.Kind] || th.Closed || th.Secret || th.Full() }
	candidates := slices.DeleteFunc(slices.Clone(t.Threads), unfit)
	if len(candidates) == 0 {
		return Thread{}, nil
	}
	if s != spark.Interruption {
		faces, err := t.chance.Roll(1, 4)
		if err != nil || faces[0] > min(len(candidates), 2) {
			return Thread{}, err
		}
	}
	return t.longUnseen(candidates)
}

// longUnseen picks a thread. Every few entries without one make it likelier.
func (t *turn) longUnseen(threads []Thread) (Thread, error) {
	const entriesAStep, mostSteps = 4, 15
	weight := func(th Thread) int {
		return 1 + min(max(0, int(t.lastEntry-th.Seen.Entry))/entriesAStep, mostSteps)
	}
	total := 0
	for _, th := range threads {
		total += weight(th)
	}
	faces, err := t.chance.Roll(1, total)
	if err != nil {
		return Thread{}, err
	}
	left := faces[0]
	for left > weight(threads[0]) {
		left, threads = left-weight(threads[0]), threads[1:]
	}
	return threads[0], nil
}

// inSentence puts a thread's name in a recall's slot.
func inSentence(recall string, th Thread) string {
	name := th.Name
	first, rest, _ := strings.Cut(name, " ")
	switch {
	case !th.Kind.Owns():
		name = "“" + name + "”"
	case !strings.HasPrefix(recall, spark.Slot) && slices.Contains([]string{"The", "A", "An"}, first) && rest != "":
		name = strings.ToLower(first) + " " + rest
	}
	i := strings.LastIndex(recall, spark.Slot)
	if i < 0 {
		return recall
	}
	return recall[:i] + name + recall[i+len(spark.Slot):]
}
