package importing

import (
	"encoding/json"

	"boardwise/core/importer"
)

// encode copies the elements, which are JSON already. json.Marshal would check every byte of them again.
func encode(result importer.Result) ([]byte, error) {
	if len(result.Elements) == 0 {
		return json.Marshal(result)
	}
	rest, err := json.Marshal(struct {
		importer.Result
		Elements []json.RawMessage `json:"elements,omitempty"` // hides the result's own
	}{Result: result})
	if err != nil {
		return nil, err
	}
	const opening = `{"elements":[`
	size := len(opening) + len(result.Elements) + len(rest)
	for _, element := range result.Elements {
		size += len(element)
	}
	out := append(make([]byte, 0, size), opening...)
	for _, element := range result.Elements {
		out = append(append(out, element...), ',')
	}
	out[len(out)-1] = ']'
	return append(append(out, ','), rest[1:]...), nil
}
