package state

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"
)

var (
	// ErrCorrupt is a stored value that is damaged.
	ErrCorrupt = errors.New("stored value is unreadable")
	// ErrNewer is a whole value in a format that a later build wrote. It must be left as it is.
	ErrNewer = errors.New("stored by a newer tacet")
)

var checksums = crc32.MakeTable(crc32.Castagnoli)

// codec writes a value or reads one. Each type describes its layout once, in a
// method that serves both directions, so the two cannot drift apart.
type codec struct {
	reading bool
	version byte // of the value in hand, for a layout that has gained fields
	out     []byte
	in      string // strings that are read share this one allocation
	failed  bool
	last    int64 // times are stored as differences, in milliseconds
}

// seal frames a value as its version, its layout and a checksum of both.
func seal(out []byte, version byte, layout func(*codec)) []byte {
	c := codec{version: version, out: append(out, version)}
	layout(&c)
	return binary.LittleEndian.AppendUint32(c.out, crc32.Checksum(c.out[len(out):], checksums))
}

// unseal reads any version up to the newest. Every format, however new, keeps
// this frame: the checksum is what tells a newer value from a damaged one.
func unseal(value []byte, newest byte, layout func(*codec)) error {
	end := len(value) - crc32.Size
	if end < 1 || binary.LittleEndian.Uint32(value[end:]) != crc32.Checksum(value[:end], checksums) {
		return fmt.Errorf("%w: its checksum does not match", ErrCorrupt)
	}
	version := value[0]
	if version > newest {
		return fmt.Errorf("%w: it has format %d, and this build reads up to format %d", ErrNewer, version, newest)
	}
	c := codec{reading: true, version: version, in: string(value[1:end])}
	layout(&c)
	if version == 0 || c.failed || c.in != "" {
		return fmt.Errorf("%w: it does not follow format %d", ErrCorrupt, version)
	}
	return nil
}

func (c *codec) take(n uint64) string {
	if n > uint64(len(c.in)) {
		c.failed, c.in = true, ""
		return ""
	}
	head := c.in[:n]
	c.in = c.in[n:]
	return head
}

func (c *codec) uint(v *uint64) {
	if !c.reading {
		c.out = binary.AppendUvarint(c.out, *v)
		return
	}
	value, n := binary.Uvarint([]byte(c.in[:min(len(c.in), binary.MaxVarintLen64)]))
	if n <= 0 {
		c.failed, c.in = true, ""
	} else {
		c.in = c.in[n:]
	}
	*v = value
}

func small[T ~int | ~uint8](c *codec, v *T) {
	wide := uint64(*v)
	if c.uint(&wide); c.reading {
		*v = T(wide)
	}
}

func (c *codec) hash(v *uint64) {
	if !c.reading {
		c.out = binary.LittleEndian.AppendUint64(c.out, *v)
	} else if b := c.take(8); b != "" {
		*v = binary.LittleEndian.Uint64([]byte(b))
	}
}

func text[T ~string](c *codec, v *T) {
	size := uint64(len(*v))
	if c.uint(&size); c.reading {
		*v = T(c.take(size))
	} else {
		c.out = append(c.out, *v...)
	}
}

func (c *codec) flags(fields ...*bool) {
	var bits uint64
	for i, set := range fields {
		if *set {
			bits |= 1 << i
		}
	}
	if c.uint(&bits); c.reading {
		for i, set := range fields {
			*set = bits&(1<<i) != 0
		}
	}
}

// time stores zero for no time, else one more than the zigzag difference.
func (c *codec) time(t *time.Time) {
	var code uint64
	if !c.reading && !t.IsZero() {
		delta := t.UnixMilli() - c.last
		code, c.last = uint64(delta<<1^delta>>63)+1, t.UnixMilli()
	}
	if c.uint(&code); c.reading && code != 0 {
		code--
		c.last += int64(code>>1) ^ -int64(code&1)
		*t = time.UnixMilli(c.last).UTC()
	}
}

func list[T any](c *codec, items *[]T, layout func(*codec, *T)) {
	count := uint64(len(*items))
	if c.uint(&count); c.reading && count > 0 {
		if count > uint64(len(c.in)) {
			c.failed, c.in = true, ""
			return
		}
		// With room for the item that the next event adds.
		*items = slices.Grow(*items, int(count)+1)[:count]
		clear(*items)
	}
	for i := range *items {
		layout(c, &(*items)[i])
	}
}

func optional[T any](c *codec, present bool, item **T, layout func(*codec, *T)) {
	if present && c.reading {
		*item = new(T)
	}
	if present {
		layout(c, *item)
	}
}
