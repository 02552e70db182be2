package arcade

import "fmt"

// Check refuses a list with a game that cannot work, and names the game.
func (l List) Check() error {
	for _, game := range l {
		if l.Find(game.Name) != game {
			return fmt.Errorf("two games are named %q", game.Name)
		}
	}
	return nil
}
