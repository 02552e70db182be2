package settings

import "testing"

func TestBackupsAsPeopleTypeThem(t *testing.T) {
	for _, test := range []struct {
		file, folder string
		keep         int
	}{
		{"BACKUP_DIR=\nBACKUP_KEEP= # none", "", 0},
		{"BACKUP_DIR=backups", "backups", 0},
		{"BACKUP_DIR = “/mnt/my stick/” \r\nBACKUP_KEEP='14'", "/mnt/my stick/", 14},
		{`BACKUP_DIR=D:\new\backups # the other disk` + "\nBACKUP_KEEP=３", `D:\new\backups`, 3},
	} {
		if folder, keep, err := mustLoad(t, test.file).Backups(); folder != test.folder || keep != test.keep || err != nil {
			t.Errorf("%q gives %q, %d, %v", test.file, folder, keep, err)
		}
	}
}

func TestABackupSettingThatWouldBeMisreadIsRefused(t *testing.T) {
	for name, values := range map[string][]string{
		"BACKUP_DIR":  {"Off", "true", "7", "~/backups", "$HOME/backups", `%APPDATA%\backups`, "s3://key:" + secret + "@bucket"},
		"BACKUP_KEEP": {"0", "-1", "2 weeks", "1.5", "65536", secret},
	} {
		for _, value := range values {
			_, _, err := mustLoad(t, name+"="+value).Backups()
			wantSafeError(t, err, name+" must be")
		}
	}
}
