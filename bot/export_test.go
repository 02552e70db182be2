package bot

import "context"

// RunWithEnglishCommands is Run without the commands' translations, which cost more than most tests.
func RunWithEnglishCommands(ctx context.Context, config Config) error { return run(ctx, config, nil) }
