package state

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tacet-gate/tacet/events"
)

var update = flag.Bool("update", false, "write the fixtures of formats that have none")

// fill sets every field to a value of its own, so a field that the layout
// forgets, or two that it swaps, cannot pass.
func fill(v reflect.Value, n *int64, skip []string) {
	*n++
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.UnixMilli(1788278400000 + *n*7919%1000*60001).UTC()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if !slices.Contains(skip, v.Type().Name()+"."+v.Type().Field(i).Name) {
				fill(v.Field(i), n, skip)
			}
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), n, skip)
		fill(v.Index(1), n, skip)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), n, skip)
	case kind == reflect.String:
		v.SetString(fmt.Sprint("é", *n))
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(*n)
	default:
		v.SetUint(uint64(*n % 250))
	}
}

// laterFields are those that the first fixtures lack.
var laterFields = strings.Fields(`Consent.ByPerson Consent.ByEvent Consent.Named Consent.Bare Consent.Halt
	Thread.WasLive Thread.Offers Thread.Quotable Inbound.Channel Inbound.Swift
	Send.ThroughOn Send.To Send.Occurrence Send.Part Send.Continues Send.Progress`)

func full[T any](skip ...string) *T {
	value := new(T)
	fill(reflect.ValueOf(value).Elem(), new(int64), skip)
	return value
}

func fixture(t *testing.T, name string, current []byte) []byte {
	t.Helper()
	path := "testdata/" + name
	if _, err := os.Stat(path); err != nil && *update {
		if err := os.WriteFile(path, current, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(stored, current) {
		t.Errorf("%s is no longer what this build writes: a new layout needs a new format version", path)
	}
	return stored
}

func inFormat1(thread *Thread) []byte {
	return seal(nil, 1, func(c *codec) { c.thread(thread) })
}

func TestFormat2(t *testing.T) {
	thread := full[Thread]()
	got, err := DecodeThread(fixture(t, "thread.v2", thread.Encode()))
	if diff := cmp.Diff(thread, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestACodeInFormat1IsHidden(t *testing.T) {
	stored := inFormat1(&Thread{Sends: []Send{
		{Essential: events.EssentialCode, Text: "Your code is 481516.", Gist: "its gist"}, {Text: "Hello", Gist: "another"},
	}})
	want := []Send{{Essential: events.EssentialCode, Text: events.HiddenCode}, {Text: "Hello", Gist: "another"}}
	if got, err := DecodeThread(stored); err != nil || !bytes.Contains(stored, []byte("481516")) || !cmp.Equal(got.Sends, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFormat1(t *testing.T) {
	thread, record, position := full[Thread](laterFields...), full[Record](laterFields...), *full[events.Position]()
	gotThread, err1 := DecodeThread(fixture(t, "thread.v1", inFormat1(thread)))
	gotRecord, err2 := DecodeRecord(fixture(t, "facts.v1", record.Encode()))
	gotPosition, err3 := DecodeCheckpoint(fixture(t, "checkpoint.v1", EncodeCheckpoint(position)))
	output := full[Output]()
	gotOutput, err4 := DecodeOutput(fixture(t, "output.v1", output.Encode()))
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(thread, gotThread) + cmp.Diff(record, gotRecord) + cmp.Diff(position, gotPosition) + cmp.Diff(output, gotOutput); diff != "" {
		t.Error(diff)
	}
}

func TestWhoGaveAConsentFitsInFormat1(t *testing.T) {
	record := full[Record]()
	stored := record.Encode()
	if got, err := DecodeRecord(stored); err != nil || stored[0] != 1 || !cmp.Equal(got, record) {
		t.Errorf("format %d gave %+v, %v", stored[0], got, err)
	}
}

func TestAnEmptyThreadComesBackEmpty(t *testing.T) {
	if got, err := DecodeThread((&Thread{}).Encode()); err != nil || !cmp.Equal(got, &Thread{}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	whole := full[Thread]().Encode()
	var damaged [][]byte
	for i := range whole {
		flipped := bytes.Clone(whole)
		flipped[i] ^= 0x10
		damaged = append(damaged, flipped, whole[:i])
	}
	for _, value := range damaged {
		if _, err := DecodeThread(value); !errors.Is(err, ErrCorrupt) {
			t.Fatalf("%x gave %v, want ErrCorrupt", value, err)
		}
	}
}

func TestANewerFormatIsNotDamage(t *testing.T) {
	newer := func(format byte) []byte {
		return seal(nil, format+1, func(c *codec) { c.out = append(c.out, "anything"...) })
	}
	_, thread := DecodeThread(newer(threadFormat))
	_, record := DecodeRecord(newer(recordFormat))
	_, checkpoint := DecodeCheckpoint(newer(checkpointFormat))
	_, output := DecodeOutput(newer(outputFormat))
	for _, err := range []error{thread, record, checkpoint, output} {
		if !errors.Is(err, ErrNewer) || errors.Is(err, ErrCorrupt) {
			t.Errorf("got %v, want only ErrNewer", err)
		}
	}
}

// The checksum is made to match, so that the fuzzer reaches the layout.
func FuzzDecodeThread(f *testing.F) {
	whole := full[Thread]().Encode()
	f.Add(whole[1 : len(whole)-4])
	f.Fuzz(func(t *testing.T, layout []byte) {
		_, err := DecodeThread(seal(nil, threadFormat, func(c *codec) { c.out = append(c.out, layout...) }))
		if err != nil && !errors.Is(err, ErrCorrupt) {
			t.Errorf("got %v, want ErrCorrupt", err)
		}
	})
}
