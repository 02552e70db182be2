package main

// openings are the first stones of a game, black's first, counted from 0.
//
// On an open board the side to move wins by force. These start near an edge,
// which cramps an attack, and give the side that waits an extra stone or the
// better places. They are not proved even: a match's summary shows how even
// they were.
var openings = [...]string{
	"2,2 3,3 4,2",
	"0,6 3,7 1,8 3,5",
	"7,1 7,2 8,2 9,3 5,2",
	"12,6 11,7 12,8",
	"13,13 11,11 14,10 10,12",
	"2,11 3,11 2,9 1,10 4,13",
	"5,12 6,12 7,11",
	"6,0 7,2 9,1 5,3",
	"12,2 11,3 10,2 11,2 13,5",
	"3,1 4,3 2,4",
	"1,13 3,12 0,10 2,10",
	"1,7 2,7 2,5 3,6 2,9",
	"11,12 12,12 12,10",
	"14,5 12,6 13,9 11,8",
	"8,13 8,12 6,12 9,11 10,12",
	"8,2 6,2 9,3",
	"13,0 11,2 10,0 12,4",
	"1,1 3,2 2,3 3,4 4,1",
	"2,8 1,6 3,10",
	"4,14 5,12 8,14 7,11",
}
