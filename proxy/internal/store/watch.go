package store

import (
	"context"
	"io/fs"
	"os"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settleTime lets a program that writes in place finish before the board is read.
	settleTime = 75 * time.Millisecond
	// rescanInterval covers what notifications miss: network drives, and a folder that is new or replaced.
	rescanInterval = 2 * time.Second
)

// Change says that a board changed on disk. Version is empty if the board is gone.
type Change struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// Watch reports changes to boards from the moment it returns until the context ends.
// Changes in quick succession may be reported as one.
func (f *Folder) Watch(ctx context.Context) <-chan Change {
	wake := f.notifications(ctx)
	known, _ := f.scan()
	changes := make(chan Change)
	go func() {
		defer close(changes)
		for {
			select {
			case <-ctx.Done():
				return
			case <-wake:
				time.Sleep(settleTime)
			case <-time.After(rescanInterval):
			}
			current, err := f.scan()
			if err != nil {
				continue
			}
			for _, change := range f.changesBetween(known, current) {
				select {
				case changes <- change:
				case <-ctx.Done():
					return
				}
			}
			known = current
		}
	}()
	return changes
}

// notifications signals when the system sees something happen in the folder. Without them, rescans still work.
func (f *Folder) notifications(ctx context.Context) <-chan struct{} {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil
	}
	_ = watcher.Add(f.dir)
	wake := make(chan struct{}, 1)
	go func() {
		defer watcher.Close()
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(rescanInterval):
				_ = watcher.Add(f.dir)
				continue
			case <-watcher.Events:
			case <-watcher.Errors:
			}
			select {
			case wake <- struct{}{}:
			default:
			}
		}
	}()
	return wake
}

func (f *Folder) changesBetween(before, after map[string]fs.FileInfo) []Change {
	var changes []Change
	for name := range before {
		if after[name] == nil {
			changes = append(changes, Change{Name: name})
		}
	}
	for name, now := range after {
		if was := before[name]; was != nil && os.SameFile(was, now) && was.Size() == now.Size() && was.ModTime().Equal(now.ModTime()) {
			continue
		}
		if _, version, err := f.Read(name); err == nil {
			changes = append(changes, Change{Name: name, Version: version})
		}
	}
	return changes
}
