package store

import (
	"errors"
	"io/fs"
	"syscall"

	"boardwise/core/message"
)

var errTooLarge = errors.New("too large")

func readFailure(file string, err error) error  { return failure("proxy.cannot-read", file, err) }
func writeFailure(file string, err error) error { return failure("proxy.cannot-write", file, err) }

func tooLarge(file string) error {
	return message.Fail(TooLarge, message.Args{"file": file, "limit": MaxBytes >> 20})
}

// failure words an error of the operating system. It passes on nil, and errors that are worded already.
func failure(key, file string, err error) error {
	if _, worded := errors.AsType[*message.Error](err); worded || err == nil {
		return err
	}
	if errors.Is(err, errTooLarge) {
		return tooLarge(file)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	// Package os does not export this error.
	if err.Error() == "path escapes from parent" {
		key = LinkOutside
	}
	return message.Fail(key, message.Args{"file": file, "cause": inPlainWords(err)})
}

// inPlainWords translates the causes that an analyst is likely to meet, and can put right.
func inPlainWords(err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return message.Fail("proxy.cause.no-room", nil)
	case errors.Is(err, syscall.EROFS):
		return message.Fail("proxy.cause.read-only", nil)
	case errors.Is(err, fs.ErrPermission):
		return message.Fail("proxy.cause.no-permission", nil)
	default:
		return err
	}
}
