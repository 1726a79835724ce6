//go:build js && wasm

// Package bridge joins a module to the Web Worker that runs it. It is the only user of syscall/js.
package bridge

import (
	"encoding/json"
	"syscall/js"

	"boardwise/core/message"
	"boardwise/wasm/internal/rpc"
)

// Serve answers the worker's requests for as long as the worker lives.
func Serve(module rpc.Module) {
	send := func(reply rpc.Reply) {
		// A result can be megabytes of JSON, so it goes beside its envelope and only the page reads it.
		result := js.Global().Get("Uint8Array").New(len(reply.Result))
		js.CopyBytesToJS(result, reply.Result)
		reply.Result = nil
		envelope, err := json.Marshal(reply)
		if err != nil {
			panic(err)
		}
		host().Call("reply", string(envelope), result)
	}
	host().Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback that blocks would stop the worker's event loop, so each request gets a goroutine.
		go module.Dispatch(request(args[0]), send)
		return nil
	}))
	select {}
}

func request(value js.Value) rpc.Request {
	return rpc.Request{
		ID:     value.Get("id").Int(),
		Method: value.Get("method").String(),
		Lang:   message.Lang(value.Get("lang").String()),
		Params: []byte(value.Get("params").String()),
		Data:   bytesOf(value.Get("data")),
		Fetch:  fetch,
	}
}

func fetch(asset string) ([]byte, bool) {
	arrived := make(chan []byte, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		arrived <- bytesOf(args[0])
		return nil
	})
	defer receive.Release()
	host().Call("fetch", asset, receive)
	data := <-arrived
	return data, data != nil
}

func host() js.Value { return js.Global().Get("boardwiseHost") }

func bytesOf(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
