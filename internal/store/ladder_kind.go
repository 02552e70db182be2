package store

import (
	"database/sql/driver"
	"strconv"
	"strings"
)

// ladderKind stores a ladder's game and edition as one value: the game's name,
// with "/1" after it for edition 1. Keys and indexes thus keep editions apart,
// and what was stored before there were editions is edition 0.
type ladderKind Ladder

func (k *ladderKind) Value() (driver.Value, error) {
	if k.Edition == 0 {
		return k.Game, nil
	}
	return k.Game + "/" + strconv.Itoa(k.Edition), nil
}

func (k *ladderKind) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	game, edition, later := strings.Cut(text, "/")
	k.Game, k.Edition = game, 0
	if later {
		k.Edition, err = strconv.Atoi(edition)
	}
	return err
}

// editionOfKind reads only the edition of a [ladderKind].
type editionOfKind int

func (e *editionOfKind) Scan(src any) error {
	var kind ladderKind
	err := kind.Scan(src)
	*e = editionOfKind(kind.Edition)
	return err
}
