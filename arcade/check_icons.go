package arcade

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

var iconName = regexp.MustCompile(`^[a-z0-9_]{2,16}$`)

// checkIconNames lets games share an icon, but not a name.
func (l List) checkIconNames() error {
	named := map[string]*render.Icon{}
	for _, game := range l {
		for _, icon := range game.Icons {
			if other := named[icon.Name]; other != nil && other != icon {
				return fmt.Errorf("game %q: two icons are named %q", game.Name, icon.Name)
			}
			named[icon.Name] = icon
		}
	}
	return nil
}

func (d *Definition) checkIcons() error {
	for _, icon := range d.Icons {
		switch {
		case icon == nil || icon.Paint == nil:
			return errors.New("one of its Icons is nil, or has no Paint")
		case !iconName.MatchString(icon.Name):
			return fmt.Errorf("icon %q: a name must be 2 to 16 lower-case letters, digits or _", icon.Name)
		}
	}
	texts := []phrase.Phrase{d.HowToPlay, d.Rules}
	for _, meaning := range d.Key {
		if meaning.Sprite != nil { // checkKey reports that.
			texts = append(texts, Symbol(meaning.Sprite, meaning.Emphasis), meaning.Text)
		}
	}
	return d.checkListed(iconsIn(phrase.Join(" ", texts...)))
}

// checkListed finds an icon that would never be uploaded.
func (d *Definition) checkListed(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(d.Icons, func(icon *render.Icon) bool { return icon.Name == name }) {
			return fmt.Errorf("the icon %q is used, but is not in its Icons", name)
		}
	}
	return nil
}

func iconsIn(text phrase.Phrase) (names []string) {
	phrase.Reader{Icon: func(name string) string {
		names = append(names, name)
		return ""
	}}.Word(text)
	return names
}

func (v View) icons() []string {
	names := iconsIn(phrase.Join(" ", v.Title, v.Note, phrase.Join(" ", v.Sides...)))
	add := func(icon *render.Icon) {
		if icon != nil {
			names = append(names, icon.Name)
		}
	}
	for _, button := range slices.Concat(v.Buttons...) {
		add(button.Icon)
	}
	if v.Scene != nil {
		for _, cell := range v.Scene.Cells {
			if cell.Sprite != nil {
				add(cell.Sprite.Icons.For(cell.Emphasis))
			}
		}
	}
	return names
}
