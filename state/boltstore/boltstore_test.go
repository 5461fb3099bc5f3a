package boltstore_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tacet-gate/tacet/state/boltstore"
	"github.com/tacet-gate/tacet/state/storetest"
)

func TestStore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	store, err := boltstore.Open(path, "tacet")
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	storetest.Run(t, store)

	if _, err := boltstore.Open(path, "tacet"); !errors.Is(err, boltstore.ErrHeld) {
		t.Errorf("a second Open gave %v, want ErrHeld", err)
	}
}

func TestADamagedFileSaysWhatToDo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.db")
	if err := os.WriteFile(path, bytes.Repeat([]byte("junk"), 10000), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := boltstore.Open(path, "tacet"); err == nil || !strings.Contains(err.Error(), "move it away") {
		t.Errorf("got %v", err)
	}
}
