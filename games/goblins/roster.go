package goblins

// roster lists the kinds of goblin. A level takes them in turn until it has enough.
var roster = []func(spawn) Goblin{
	newChaser,
	newInterceptor,
	newGuard,
}
