package sandboxtest

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/shared"
)

const (
	specURL  = "urn:discord:openapi"
	specFile = "discord/openapi.json"
)

// sharedSpec serves every test of a package, so that the description is read once.
var sharedSpec spec

// spec is Discord's OpenAPI description. Each route's schema is compiled on first use.
type spec struct {
	mu       sync.Mutex
	path     string
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema

	// passed holds the large requests that were found valid. Every test's bot registers the same commands.
	passed sync.Map
}

const largeBody = 64 << 10

// schemaCheck is nil without the description.
func schemaCheck(t testing.TB) func(sandbox.Request) error {
	t.Helper()
	path, found := shared.Find(t, specFile)
	if !found {
		return nil
	}
	sharedSpec.mu.Lock()
	defer sharedSpec.mu.Unlock()
	sharedSpec.path = path
	return sharedSpec.check
}

func (s *spec) check(r sandbox.Request) error {
	if !strings.Contains(r.Route, "{") {
		return nil // an unknown route, which the stand-in reports itself
	}
	if len(r.Body) < largeBody {
		return s.validate(r)
	}
	request := r.Method + r.Route + string(r.Body)
	if _, known := s.passed.Load(request); known {
		return nil
	}
	if err := s.validate(r); err != nil {
		return err
	}
	s.passed.Store(request, true)
	return nil
}

func (s *spec) validate(r sandbox.Request) error {
	schema, err := s.schema(r.Method, r.Route)
	if err != nil {
		return fmt.Errorf("reading Discord's OpenAPI description: %w", err)
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.Body))
	if err != nil {
		return err
	}
	return schema.Validate(body)
}

func (s *spec) schema(method, route string) (*jsonschema.Schema, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if schema, ok := s.schemas[method+route]; ok {
		return schema, nil
	}
	if s.compiler == nil {
		if err := s.load(); err != nil {
			return nil, err
		}
	}
	schema, err := s.compiler.Compile(fmt.Sprintf("%s#/paths/%s/%s/requestBody/content/application~1json/schema",
		specURL, url.PathEscape(strings.ReplaceAll(route, "/", "~1")), strings.ToLower(method)))
	if err == nil {
		s.schemas[method+route] = schema
	}
	return schema, err
}

func (s *spec) load() error {
	data, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	// The description refuses two things that Discord's documentation asks for.
	allowTypes(document, "ApplicationCommandUpdateRequest", "default_member_permissions", "string", "null")
	allowTypes(document, "MessageAttachmentRequest", "id", "string", "integer")
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err := compiler.AddResource(specURL, document); err != nil {
		return err
	}
	s.compiler, s.schemas = compiler, map[string]*jsonschema.Schema{}
	return nil
}

// allowTypes replaces the schema of one numeric property. The validator takes
// its documents as untyped trees.
func allowTypes(document any, schema, property string, types ...any) {
	node, _ := document.(map[string]any)
	for _, key := range []string{"components", "schemas", schema, "properties"} {
		node, _ = node[key].(map[string]any)
	}
	if node != nil {
		node[property] = map[string]any{"type": types, "pattern": "^[0-9]+$"}
	}
}
