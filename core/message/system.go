package message

import "strings"

// systemCauses knows failures by how their text ends, on Unix and on Windows, whose numbers differ.
var systemCauses = []struct {
	key     string
	endings []string
}{
	{"system.no-space", []string{"no space left on device", "quota exceeded", "There is not enough space on the disk."}},
	{"system.permission", []string{"permission denied", "operation not permitted", "Access is denied."}},
	{"system.read-only", []string{"read-only file system", "The media is write protected."}},
	{"system.missing", []string{"no such file or directory", "The system cannot find the file specified.", "The system cannot find the path specified."}},
	{"system.exists", []string{"file exists"}},
	{"system.folder", []string{"is a directory"}},
	{"system.not-folder", []string{"not a directory"}},
	{"system.long-name", []string{"file name too long"}},
	{"system.too-large", []string{"file too large"}},
	{"system.link-loop", []string{"too many levels of symbolic links"}},
	{"system.open-files", []string{"too many open files"}},
	{"system.locked", []string{"The process cannot access the file because it is being used by another process."}},
	{"system.device", []string{"input/output error"}},
	{"system.address-in-use", []string{"address already in use"}},
	{"system.foreign-address", []string{"cannot assign requested address", "can't assign requested address"}},
	{"system.no-port", []string{"missing port in address"}},
	{"system.bad-port", []string{"invalid port", "unknown port"}},
	{"system.no-host", []string{"no such host"}},
	{"system.refused", []string{"connection refused"}},
	{"system.timeout", []string{"i/o timeout", "context deadline exceeded"}},
}

// systemCause words the common failures of an operating system, and keeps what stands before them, such as a path.
func (l Lang) systemCause(text string) string {
	for _, cause := range systemCauses {
		for _, ending := range cause.endings {
			if before, found := strings.CutSuffix(text, ending); found {
				if strings.HasPrefix(before, "listen ") {
					before = "" // Go's words for an address that our message has named
				}
				return before + l.Text(cause.key, nil)
			}
		}
	}
	return text
}
