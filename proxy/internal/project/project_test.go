package project

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderWith(t *testing.T, files map[string]string) string {
	root := t.TempDir()
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(root, name), []byte(content), 0o600))
	}
	return root
}

func git(t *testing.T, root string, args ...string) {
	must(t, exec.Command("git", append([]string{"-C", root}, args...)...).Run())
}

func expect(t *testing.T, root string, want ...string) {
	t.Helper()
	project, err := Read(root)
	must(t, err)
	var got []string
	for _, file := range project.Files {
		got = append(got, file.Path)
	}
	if !slices.Equal(got, want) {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestWhatIsRead(t *testing.T) {
	files := map[string]string{"image.txt": "a\x00b", "board.json": `{"type": "excalidraw"}`}
	for name := range strings.FieldsSeq(`go.mod src/pay.go docs/закупки.md notes.md .workflow/specs/a.md .workflow/specs/.env
		.env prod.env config.yaml deploy/secrets.yml secrets/db.txt credentials.json server.key go.sum package-lock.json
		boards/a.excalidraw .workflow/.analysis/ANL-1/discussion.md node_modules/a/a.js`) {
		files[name] = "text"
	}
	root := folderWith(t, files)
	outside := folderWith(t, map[string]string{"other.md": "text"})
	for name, target := range map[string]string{"out.md": filepath.Join(outside, "other.md"), "away": outside, "in.md": ".env"} {
		must(t, os.Symlink(target, filepath.Join(root, name)))
	}
	all := []string{"go.mod", ".workflow/specs/a.md", "notes.md", "docs/закупки.md", "src/pay.go"}
	expect(t, root, all...)

	git(t, root, "init")
	git(t, root, "add", "--force", ".")
	git(t, root, "rm", "--cached", "notes.md", ".workflow/specs/a.md")
	expect(t, root, "go.mod", ".workflow/specs/a.md", "docs/закупки.md", "src/pay.go")
	if got := topLevel(filepath.Join(root, "src")); got != root {
		t.Errorf("the root is %s", got)
	}

	t.Setenv("PATH", "")
	expect(t, root, all...)
}

func TestSpecsLinkedOutOfTheRootAreNotRead(t *testing.T) {
	root := folderWith(t, map[string]string{".workflow/notes.md": "text"})
	must(t, os.Symlink(folderWith(t, map[string]string{"other.md": "text"}), filepath.Join(root, specs)))
	expect(t, root)
}

func TestDocumentsComeFirstInALargeProject(t *testing.T) {
	files := map[string]string{"z.md": "text", "huge.md": strings.Repeat("\n", fileLimit+1)}
	for i := range totalLimit / fileLimit {
		files[fmt.Sprintf("a%d.go", i)] = strings.Repeat(" ", fileLimit)
	}
	project, err := Read(folderWith(t, files))
	must(t, err)
	if project.Files[0].Path != "z.md" || project.Skipped != 2 {
		t.Errorf("%s is first, and %d are skipped", project.Files[0].Path, project.Skipped)
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	if _, err := Read(filepath.Join(t.TempDir(), "gone")); err == nil || !strings.Contains(err.Error(), "gone") {
		t.Error(err)
	}
}

func TestCredentialsAreLeftOut(t *testing.T) {
	for _, secret := range []string{
		"password: made-up", `"apiKey": "made-up"`, "DB_PASS=made-up", "NEO4J_AUTH=neo4j/made-up", `const token string = "made-up"`,
		"Пароль: выдуманный", "**Password:** made-up", "The password is madeup42.", "пароль от базы madeup42", "<password>made-up</password>",
		"bolt://user:made-up@db.example", "send Bearer made1upvalue", "AKIA" + strings.Repeat("X", 16), strings.Repeat("a1b2", 8),
		"password:\n  made-up", "- name: DB_PASSWORD\n  value: made-up", "-----BEGIN KEY-----\nmadeup\n-----END KEY-----",
	} {
		want := "before\n" + strings.Repeat("\n", strings.Count(secret, "\n")) + "\nafter"
		if got := withoutCredentials("before\n" + secret + "\nafter"); got != want {
			t.Errorf("%q became %q", secret, got)
		}
	}
	for _, plain := range []string{
		"The help desk resets the password within 2 days.", "Секретарь: регистрирует заявку", "Secretary: files the order",
		"See https://example.org/purchasing", "func approvePurchaseOrderAbove5000() {", "docs/minutes-2024-01-15-purchasing-v2.md",
	} {
		if got := withoutCredentials(plain); got != plain {
			t.Errorf("%q was left out", plain)
		}
	}
}
