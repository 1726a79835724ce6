//go:build unix

package store

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// lock waits until no other process is changing the folder. Closing the result, or dying, releases it.
// It locks the folder itself, which leaves nothing behind; NFS can lock only a file that is open for writing.
func lock(root *os.Root) (io.Closer, error) {
	if held, err := lockFile(root, ".", os.O_RDONLY); err == nil {
		return held, nil
	}
	return lockFile(root, ".lock", os.O_RDWR|os.O_CREATE)
}

func lockFile(root *os.Root, name string, flag int) (io.Closer, error) {
	file, err := root.OpenFile(name, flag, 0o666)
	if err != nil {
		return nil, err
	}
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
		if err == nil {
			return file, nil
		}
		if !errors.Is(err, syscall.EINTR) {
			_ = file.Close()
			return nil, err
		}
	}
}

// syncDir makes the folder's entries survive a power cut, where the file system can.
func syncDir(root *os.Root, name string) error {
	dir, err := root.Open(name)
	if err != nil {
		return err
	}
	defer dir.Close()
	err = dir.Sync()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
