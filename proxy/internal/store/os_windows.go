package store

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// lock waits until no other process is changing the folder. Closing the result, or dying, releases it.
func lock(root *os.Root) (io.Closer, error) {
	file, err := root.OpenFile(".lock", os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	err = windows.LockFileEx(windows.Handle(file.Fd()), windows.LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, new(windows.Overlapped))
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

// syncDir does nothing: Windows cannot flush a folder, and NTFS journals its entries.
func syncDir(*os.Root, string) error { return nil }
