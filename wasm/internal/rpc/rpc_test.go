package rpc

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"boardwise/core/message"
)

var testModule = Module{
	"repeat": Handle(func(call Call, times int) (string, error) {
		call.Progress(Progress{Stage: "repeat", Done: 1, Total: 2})
		return strings.Repeat(string(call.Data), times), nil
	}),
	"fail":  Handle(func(Call, int) (int, error) { return 0, errors.New("no luck") }),
	"panic": Handle(func(_ Call, index int) (int, error) { return []int{}[index], nil }),
}

func replies(request Request) []Reply {
	var sent []Reply
	testModule.Dispatch(request, func(reply Reply) { sent = append(sent, reply) })
	return sent
}

func TestProgressComesBeforeTheResult(t *testing.T) {
	got := replies(Request{ID: 7, Method: "repeat", Params: []byte("2"), Data: []byte("ab")})
	want := []Reply{{ID: 7, Progress: &Progress{Stage: "repeat", Done: 1, Total: 2}}, {ID: 7, Result: []byte(`"abab"`)}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFailuresAreCodedAndWordedInTheRequestsLanguage(t *testing.T) {
	for _, test := range []struct {
		method, params, code string
		crashed              bool
	}{
		{"absent", "1", "bridge.unknown-method", false},
		{"repeat", "{", "bridge.bad-request", false},
		{"fail", "1", "bridge.failed", false},
		{"panic", "1", "bridge.crashed", true},
	} {
		t.Run(test.code, func(t *testing.T) {
			got := replies(Request{ID: 3, Method: test.method, Lang: message.Russian, Params: []byte(test.params)})
			if len(got) != 1 || got[0].Error == nil {
				t.Fatalf("want one failure, got %+v", got)
			}
			reply := got[0]
			if reply.ID != 3 || reply.Error.Code != test.code || reply.Crashed != test.crashed {
				t.Errorf("got %+v with %+v", reply, reply.Error)
			}
			if !strings.ContainsAny(reply.Error.Message, "аеио") {
				t.Errorf("not in Russian: %s", reply.Error.Message)
			}
		})
	}
}
