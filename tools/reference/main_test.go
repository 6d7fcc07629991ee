package main

import (
	"os"
	"testing"
)

func TestThePageIsUpToDate(t *testing.T) {
	if page, err := os.ReadFile("../../docs/reference.md"); err != nil || string(page) != reference() {
		t.Errorf(`docs/reference.md is not what the tables give: run "make docs" (%v)`, err)
	}
}
