package goblins

// A roster lists kinds of goblin. A level takes them in turn until it has enough.
var (
	openRoster  = []func(spawn) Goblin{newChaser, newInterceptor, newGuard}
	ruinsRoster = []func(spawn) Goblin{newChaser, newInterceptor, newGhost, newGuard, newChaser, newInterceptor, newGuard}
)
