package extract

import (
	"boardwise/core/extract/internal/english"
	"boardwise/core/extract/internal/russian"
	"boardwise/core/extract/internal/statement"
	"boardwise/core/language"
)

func newReader(code string, pack *language.Pack) statement.Reader {
	if code == "ru" {
		return russian.New(pack)
	}
	return english.New(pack)
}
