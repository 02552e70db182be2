package settings

import (
	"errors"
	"regexp"

	"github.com/clubcade/clubcade/internal/typed"
)

// notAFolder matches what would otherwise become a folder of that very name:
// a switch, a count, a shell's shorthand or an address.
var notAFolder = regexp.MustCompile(`(?i)^(on|off|yes|no|true|false|none|\d+)$|^[~$%]|://`)

// Backups returns the folder for daily backups, or "" for none, and how many to keep, or 0 if unset.
// The bot checks that they agree.
func (s Settings) Backups() (folder string, keep int, err error) {
	if folder = s.get("BACKUP_DIR"); notAFolder.MatchString(folder) {
		return "", 0, errors.New("BACKUP_DIR must be the path of a folder, written out with no ~ or variable, " +
			"such as backups or /mnt/usb/backups: leave it empty for no daily backups")
	}
	if text := s.get("BACKUP_KEEP"); text != "" {
		count, err := typed.Uint(text, 16)
		if err != nil || count == 0 {
			return "", 0, errors.New("BACKUP_KEEP must be the number of daily backups to keep, from 1 to 65535, such as 7")
		}
		keep = int(count)
	}
	return folder, keep, nil
}
