package release

import (
	"fmt"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const (
	module     = "github.com/clubcade/clubcade/"
	moduleRoot = "../../.."
)

func TestPromisedAPI(t *testing.T) {
	// With NeedSyntax this process reads the files, so that go test's cache sees a change.
	config := &packages.Config{Dir: moduleRoot, Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax}
	loaded, err := packages.Load(config, publicFolders(t)...)
	must(t, err)
	if packages.PrintErrors(loaded) > 0 {
		t.Fatal("the public packages do not compile")
	}
	var offered []string
	for _, pkg := range loaded {
		scope := pkg.Types.Scope()
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object.Exported() && pkg.Name != "main" {
				for _, line := range describeObject(object) {
					offered = append(offered, strings.TrimPrefix(pkg.PkgPath, module)+": "+line)
				}
			}
		}
	}
	CheckList(t, "testdata/api.txt", offered)
}

// publicFolders lists the packages that another module could import.
func publicFolders(t *testing.T) (folders []string) {
	for _, file := range sourceFiles(t, ".", "internal", "cmd", "examples") {
		folder, err := filepath.Rel(moduleRoot, filepath.Dir(file))
		must(t, err)
		folders = append(folders, "./"+filepath.ToSlash(folder))
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// sourceFiles lists the Go files below a folder of the module, other than tests.
func sourceFiles(t *testing.T, folder string, skipped ...string) (files []string) {
	skipped = append(skipped, ".git", "testdata")
	must(t, filepath.WalkDir(filepath.Join(moduleRoot, folder), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(skipped, entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			files = append(files, path)
		}
		return nil
	}))
	return files
}

func describeObject(object types.Object) []string {
	name, kind := object.Name(), typeName(object.Type())
	switch object := object.(type) {
	case *types.Const:
		if kind == "games.Refusal" { // Its name is promised, and its wording is not.
			return []string{fmt.Sprintf("const %s %s", name, kind)}
		}
		return []string{fmt.Sprintf("const %s %s = %s", name, kind, object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(kind, "func")}
	case *types.TypeName:
		return describeType(name, object.Type())
	default:
		return []string{fmt.Sprintf("var %s %s", name, kind)}
	}
}

func describeType(name string, named types.Type) (lines []string) {
	switch shape := named.Underlying().(type) {
	case *types.Interface:
		// All on one line, because one more method breaks every implementation.
		var methods []string
		for method := range shape.Methods() {
			if method.Exported() {
				methods = append(methods, methodName(method))
			} else if !slices.Contains(methods, "unexported") {
				methods = append(methods, "unexported")
			}
		}
		return []string{fmt.Sprintf("type %s interface { %s }", name, strings.Join(methods, "; "))}
	case *types.Struct:
		lines = append(describeFields(name, shape), "type "+name+" struct")
		if types.Comparable(named) {
			lines = append(lines, "type "+name+" is comparable")
		}
	default:
		lines = []string{"type " + name + " " + typeName(shape)}
	}
	onValue := types.NewMethodSet(named)
	for selection := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		method, receiver := selection.Obj(), name
		if onValue.Lookup(method.Pkg(), method.Name()) == nil {
			receiver = "*" + name
		}
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("method (%s) %s", receiver, methodName(method)))
		}
	}
	return lines
}

func describeFields(owner string, shape *types.Struct) (lines []string) {
	for i := range shape.NumFields() {
		if field := shape.Field(i); field.Exported() {
			line := fmt.Sprintf("field %s.%s %s %s", owner, field.Name(), typeName(field.Type()), shape.Tag(i))
			if line = strings.TrimSpace(line); field.Embedded() {
				line += ", embedded"
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func methodName(method types.Object) string {
	return method.Name() + strings.TrimPrefix(typeName(method.Type()), "func")
}

// typeName leaves out the names of parameters, which no caller depends on.
func typeName(of types.Type) string {
	if signature, ok := of.(*types.Signature); ok && signature.TypeParams() == nil {
		of = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(of, (*types.Package).Name)
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var variables []*types.Var
	for variable := range tuple.Variables() {
		variables = append(variables, types.NewParam(0, nil, "", variable.Type()))
	}
	return types.NewTuple(variables...)
}
