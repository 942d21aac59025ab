//go:build unix

package drive

import (
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
)

// StartIn launches one whose own profile is kept in a folder, and opens a tab in
// that profile. Kill ends all its processes at once, as a crash does.
func StartIn(t testing.TB, dir, origin string) (tab *Tab, kill func()) {
	t.Helper()
	var process *exec.Cmd
	b, err := start(chromedp.UserDataDir(dir), chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
		process, cmd.SysProcAttr = cmd, &syscall.SysProcAttr{Setpgid: true}
	}))
	if err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGKILL) // It fails only if they are gone.
		b.Stop()
		_ = os.Remove(filepath.Join(dir, "SingletonLock"))
	})
	t.Cleanup(kill)
	return newTab(b.ctx, t, origin, dir), kill
}
