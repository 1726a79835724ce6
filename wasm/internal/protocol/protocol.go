// Package protocol writes the TypeScript types of the worker protocol from the Go types. Its test keeps
// web/src/worker/protocol.ts current.
package protocol

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"boardwise/wasm/internal/rpc"
)

const header = "// Code generated from the Go types by `go test ./wasm/internal/protocol -update`. DO NOT EDIT.\n"

// TypeScript declares the reply envelope, each module's methods, and every type that they reach.
func TypeScript(modules map[string]rpc.Module) string {
	w := writer{declarations: map[string]string{}}
	w.typeOf(reflect.TypeFor[rpc.Reply]())
	for name, module := range modules {
		var methods strings.Builder
		for _, method := range slices.Sorted(maps.Keys(module)) {
			fmt.Fprintf(&methods, "  %s: { params: %s; result: %s };\n",
				method, w.typeOf(module[method].Params), w.typeOf(module[method].Result))
		}
		w.declarations[name] = "{\n" + methods.String() + "}"
	}
	var out strings.Builder
	out.WriteString(header)
	for _, name := range slices.Sorted(maps.Keys(w.declarations)) {
		fmt.Fprintf(&out, "\nexport interface %s %s\n", name, w.declarations[name])
	}
	return out.String()
}

type writer struct{ declarations map[string]string }

// typeOf follows encoding/json, which writes a nil pointer, slice or map as null.
func (w writer) typeOf(t reflect.Type) string {
	if kind := t.Kind(); t != reflect.TypeFor[json.RawMessage]() &&
		(kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) {
		return w.nonNull(t) + " | null"
	}
	return w.nonNull(t)
}

func (w writer) nonNull(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Pointer:
		return w.nonNull(t.Elem())
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case t.Implements(reflect.TypeFor[json.Marshaler]()):
		return "unknown"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Interface:
		return "unknown"
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string"
		}
		return w.nonNull(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + w.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		return w.declare(t)
	default:
		return "number"
	}
}

// declare puts the package's name first, as Go code would, so that two Reports do not collide.
func (w writer) declare(t reflect.Type) string {
	if t.Name() == "" {
		return "{ " + strings.Join(w.fields(t), " ") + " }"
	}
	name := capital(path.Base(t.PkgPath())) + capital(t.Name())
	if _, seen := w.declarations[name]; !seen {
		w.declarations[name] = "" // ends the recursion of a type that holds itself
		w.declarations[name] = "{\n  " + strings.Join(w.fields(t), "\n  ") + "\n}"
	}
	return name
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (w writer) fields(t reflect.Type) []string {
	var lines []string
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" {
			embedded := field.Type
			if embedded.Kind() == reflect.Pointer {
				embedded = embedded.Elem()
			}
			lines = append(lines, w.fields(embedded)...)
			continue
		}
		if name == "" {
			name = field.Name
		}
		switch {
		case name == "-" || !field.IsExported():
		case strings.Contains(options, "omit"):
			lines = append(lines, name+"?: "+w.nonNull(field.Type)+";")
		default:
			lines = append(lines, name+": "+w.typeOf(field.Type)+";")
		}
	}
	return lines
}
