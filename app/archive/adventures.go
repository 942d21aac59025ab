package archive

import "yesand/app/reconcile"

// Adventure is one of the player's own, in the bin or out of it.
type Adventure struct {
	reconcile.Adventure
	Bin
}
