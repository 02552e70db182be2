package store

import "context"

// ConnectPostgres lets a test choose a short patience.
var ConnectPostgres = connectPostgres

// Run runs any statement, in the way that the store runs its own.
func (s *Store) Run(ctx context.Context, statement string) error {
	return s.change(ctx, nil, statement)
}
