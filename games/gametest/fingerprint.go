package gametest

import (
	"hash/maphash"
	"math"
	"reflect"
)

// fingerprint is a hash of everything that can be reached from a value,
// unexported fields included. Addresses play no part in it, so a deep copy has
// the same one, and unlike a plain copy it shares nothing with the value.
type fingerprint uint64

var hashSeed = maphash.MakeSeed()

func fingerprintOf[T any](value T) fingerprint { return walker{}.walk(reflect.ValueOf(value)) }

func hashOf[T comparable](value T) fingerprint {
	return fingerprint(maphash.Comparable(hashSeed, value))
}

func (f fingerprint) then(next fingerprint) fingerprint { return hashOf([2]fingerprint{f, next}) }

// walker holds the references that it is in the middle of, so that a cycle ends.
type walker map[reference]bool

type reference struct {
	address uintptr
	to      reflect.Type
}

func (w walker) walk(v reflect.Value) fingerprint {
	if kind := v.Kind(); kind == reflect.Pointer || kind == reflect.Map || kind == reflect.Slice {
		ref := reference{v.Pointer(), v.Type()}
		if w[ref] {
			return 0
		}
		w[ref] = true
		defer delete(w, ref)
	}
	return w.contents(v)
}

func (w walker) contents(v reflect.Value) (sum fingerprint) {
	switch v.Kind() {
	case reflect.Invalid:
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			sum = hashOf(v.Elem().Type()).then(w.walk(v.Elem()))
		}
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields would describe each one too, at several times the cost.
			sum = sum.then(w.walk(v.Field(i)))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			sum = sum.then(w.walk(v.Index(i)))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			sum += w.walk(key).then(w.walk(value)) // A sum is the same in any order.
		}
	default:
		sum = scalar(v)
	}
	return sum
}

func scalar(v reflect.Value) fingerprint {
	switch {
	case v.CanInt():
		return hashOf(v.Int())
	case v.CanUint():
		return hashOf(v.Uint())
	case v.CanFloat():
		return hashOf(math.Float64bits(v.Float()))
	case v.CanComplex():
		return hashOf(v.Complex())
	case v.Kind() == reflect.String:
		return hashOf(v.String())
	default:
		// A bool, or a func or channel, which reflection cannot see into.
		return hashOf(v.IsZero())
	}
}
