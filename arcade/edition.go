package arcade

// EditionOf returns the edition of a game, given its stored options. It is 0 for
// a game that has no editions, and for options that cannot be read.
func (d *Definition) EditionOf(options []byte) int {
	if d.Edition == nil {
		return 0
	}
	game, err := d.Decode(options)
	if err != nil {
		return 0
	}
	return d.Edition(game)
}

// LatestEdition returns the edition that new games have.
func (d *Definition) LatestEdition() int {
	if d.Edition == nil {
		return 0
	}
	game, err := d.New(d.UsualSetup())
	if err != nil {
		return 0
	}
	return d.Edition(game)
}
