package extract

import (
	"boardwise/core/extract/internal/patterns"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

func newReader(code string, pack *language.Pack) statement.Reader {
	return patterns.New(code)
}
