package extract

import (
	"boardwise/core/extract/internal/patterns"
	"boardwise/core/extract/internal/russian"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

func newReader(code string, pack *language.Pack) statement.Reader {
	if code == "ru" {
		return russian.New(pack)
	}
	return patterns.New(code)
}
