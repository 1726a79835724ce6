package settings

import (
	"os"
	"path/filepath"
	"testing"
)

func TestPortAndTimezone(t *testing.T) {
	for text, want := range map[string]struct {
		port int
		zone string
	}{
		"": {3580, "Local"},
		"graph: {excalidraw_port: 4000}\nboardwise: {timezone: Asia/Tokyo}": {4000, "Asia/Tokyo"},
		`graph: {excalidraw_port: "4001"}`:                                  {4001, "Local"},
	} {
		file := filepath.Join(t.TempDir(), "config.yaml")
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := Load(Flags{Config: file})
		if err != nil {
			t.Fatal(err)
		}
		if zone := got.Now().Location().String(); got.Port != want.port || zone != want.zone {
			t.Errorf("%q gives port %d and zone %s, want %v", text, got.Port, zone, want)
		}
	}
}
