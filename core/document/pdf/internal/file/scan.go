package file

import (
	"bytes"

	"boardwise/core/document/internal/refuse"
	"boardwise/core/document/pdf/internal/syntax"
)

// object is one definition in the file.
type object struct {
	number, generation int
	body               []byte // its value; for a stream, the dictionary
	stream             []byte // still encoded; nil if it is no stream
	role               string // its /Type
	direct             int    // its /Length, if that is not a reference
}

// scan finds the objects and trailers by reading the file from its start. The cross-reference table
// is not trusted: mail gateways and editors often leave its offsets wrong.
func scan(data []byte) (objects []object, trailers [][]byte, err error) {
	s := syntax.Scanner{Data: data}
	var number, generation syntax.Token
	for {
		token := s.Next()
		switch {
		case token.Kind == syntax.End:
			return objects, trailers, nil
		case token.Is(syntax.Word, "trailer"):
			trailer, err := value(&s)
			if err != nil {
				return nil, nil, err
			}
			trailers = append(trailers, trailer.body)
		case token.Is(syntax.Word, "obj") && number.Kind == syntax.Number && generation.Kind == syntax.Number:
			o, err := value(&s)
			if err != nil {
				return nil, nil, err
			}
			o.number, o.generation, o.stream = whole(number.Value), whole(generation.Value), streamAfter(&s, o.direct)
			if objects = append(objects, o); o.role == "XRef" {
				trailers = append(trailers, o.body)
			}
		case token.Kind == syntax.Literal || token.Kind == syntax.Hex:
			s.At = min(s.At, cap(data)-cap(token.Text)+maxJunk) // a stray bracket must not swallow objects
		}
		number, generation = generation, token
	}
}

const maxJunk = 16

func whole(number float64) int { return int(max(-1, min(number, 1<<30))) }

// value reads one value. One that is left open ends at the next keyword.
func value(s *syntax.Scanner) (object, error) {
	var o object
	var key syntax.Token
	start, depth := s.At, 0
	for {
		end := s.At
		token := s.Next()
		switch token.Kind {
		case syntax.End:
			return o, nil
		case syntax.Open:
			if depth++; depth > refuse.MaxDepth {
				return o, ErrTooDeep
			}
		case syntax.Close:
			depth--
		case syntax.Word:
			if text := string(token.Text); text == "endobj" || text == "stream" || text == "obj" {
				s.At = end
				return o, nil
			}
		default:
		}
		switch {
		case depth == 1 && key.Is(syntax.Name, "Type") && token.Kind == syntax.Name:
			o.role = string(token.Text)
		case depth == 1 && key.Is(syntax.Name, "Length") && token.Kind == syntax.Number:
			o.direct = whole(token.Value)
		}
		if key = token; depth <= 0 {
			o.body = bytes.TrimSpace(s.Data[start:s.At])
			return o, nil
		}
	}
}

// streamAfter returns the stream that follows a dictionary, believing its length only if it ends there.
func streamAfter(s *syntax.Scanner, length int) []byte {
	ahead := *s
	if !ahead.Next().Is(syntax.Word, "stream") {
		return nil
	}
	rest := bytes.TrimPrefix(bytes.TrimPrefix(s.Data[ahead.At:], []byte("\r")), []byte("\n"))
	endMark := []byte("endstream")
	if length <= 0 || length > len(rest) || !bytes.Contains(rest[length:min(len(rest), length+len(endMark)+3)], endMark) {
		if length = bytes.Index(rest, endMark); length < 0 {
			length = len(rest)
		}
	}
	s.At = len(s.Data) - len(rest) + length
	return rest[:length]
}

// unpack returns the objects in a decoded object stream.
func unpack(data []byte, count, first int) ([]object, error) {
	var objects []object
	header := syntax.Scanner{Data: data}
	floor := max(first, 0) // objects do not overlap, so the work is bounded by the data
	for range count {
		number, offset := header.Next(), header.Next()
		if offset.Kind != syntax.Number {
			break
		}
		s := syntax.Scanner{Data: data, At: first + whole(offset.Value)}
		if s.At < floor-1 || s.At < 0 || s.At > len(data) {
			continue
		}
		o, err := value(&s)
		if err != nil {
			return nil, err
		}
		o.number, floor = whole(number.Value), s.At
		objects = append(objects, o)
	}
	return objects, nil
}
