// Package rpc is the protocol between the page and a WebAssembly module. It is free of syscall/js, so
// that a module's methods are tested natively.
package rpc

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"boardwise/core/message"
)

// Request is one call from the page.
type Request struct {
	ID     int
	Method string
	Lang   message.Lang
	Params []byte // JSON
	Data   []byte // a file's content, which never passes through JSON
	Fetch  Fetch
}

// Fetch waits for the page to hand over one of its assets. It reports false if the page could not get it.
type Fetch func(asset string) ([]byte, bool)

// Reply answers a request. Any number with Progress come before the one with Result or Error.
type Reply struct {
	ID       int             `json:"id"`
	Progress *Progress       `json:"progress,omitempty"`
	Result   json.RawMessage `json:"result,omitempty"`
	Error    *Failure        `json:"error,omitempty"`
	Crashed  bool            `json:"crashed,omitempty"` // the module's state can no longer be trusted
}

// Progress says how far a long call has come.
type Progress struct {
	Stage string `json:"stage"`
	Done  int    `json:"done"`
	Total int    `json:"total"` // 0 if unknown
}

// Failure is an error as the page gets it: a catalogue key, and its wording in the request's language.
type Failure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Call is what a method knows of its request beside the parameters.
type Call struct {
	Lang     message.Lang
	Data     []byte
	Progress func(Progress)
	Fetch    Fetch
}

// Method is an operation that the page can call. Its types are kept for generating TypeScript.
type Method struct {
	Params, Result reflect.Type
	run            func(Call, []byte) ([]byte, error)
}

// Handle makes a method of a typed function.
func Handle[P, R any](run func(Call, P) (R, error)) Method {
	return HandleEncoded(run, func(result R) ([]byte, error) { return json.Marshal(result) })
}

// HandleEncoded is Handle for a result that has a quicker way to the same JSON.
func HandleEncoded[P, R any](run func(Call, P) (R, error), encode func(R) ([]byte, error)) Method {
	return Method{
		Params: reflect.TypeFor[P](),
		Result: reflect.TypeFor[R](),
		run: func(call Call, encoded []byte) ([]byte, error) {
			var params P
			if err := json.Unmarshal(encoded, &params); err != nil {
				return nil, message.Fail("bridge.bad-request", message.Args{"cause": err})
			}
			result, err := run(call, params)
			if err != nil {
				return nil, err
			}
			return encode(result)
		},
	}
}

// Module is the methods of one WebAssembly module, by name.
type Module map[string]Method

// Dispatch runs a request and sends its replies. It always sends a last one, even after a panic.
func (m Module) Dispatch(request Request, send func(Reply)) {
	defer func() {
		if cause := recover(); cause != nil {
			err := message.Fail("bridge.crashed", message.Args{"cause": fmt.Sprint(cause)})
			send(Reply{ID: request.ID, Error: failure(err, request.Lang), Crashed: true})
		}
	}()
	result, err := m.run(request, func(progress Progress) { send(Reply{ID: request.ID, Progress: &progress}) })
	if err != nil {
		send(Reply{ID: request.ID, Error: failure(err, request.Lang)})
		return
	}
	send(Reply{ID: request.ID, Result: result})
}

func (m Module) run(request Request, progress func(Progress)) (json.RawMessage, error) {
	method, ok := m[request.Method]
	if !ok {
		return nil, message.Fail("bridge.unknown-method", message.Args{"method": request.Method})
	}
	call := Call{Lang: request.Lang, Data: request.Data, Progress: progress, Fetch: request.Fetch}
	return method.run(call, request.Params)
}

func failure(err error, lang message.Lang) *Failure {
	known, ok := errors.AsType[*message.Error](err)
	if !ok {
		known = &message.Error{Key: "bridge.failed", Args: message.Args{"cause": err}}
	}
	return &Failure{Code: known.Key, Message: lang.Explain(known)}
}
