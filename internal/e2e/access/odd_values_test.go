package access

import (
	"encoding/base64"
	"math"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/services/server"
)

// Each request of the table is sent again with one field at a time made odd.
func TestNoValueOfAnyFieldBreaksAService(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, allowOwnAddress, withMail(t), func(config *server.Config) { config.Bots.Effort = 100 })
	callers := []who{guest, organiser, bot, operator}
	for _, row := range access {
		if row.allowed == services {
			continue
		}
		t.Run(row.method, func(t *testing.T) {
			scene := newScene(t, s, callers[slices.IndexFunc(callers, func(caller who) bool { return row.allowed&caller != 0 })])
			request := dynamicpb.NewMessage(methods()[row.method].Input())
			if err := protojson.Unmarshal([]byte(scene.fill(row.request)), request); err != nil {
				t.Fatal(err)
			}
			for _, odd := range oddVariants(request) {
				_, err := send(scene.ctx, s.Conn, row.method, odd.Interface())
				if code := status.Code(err); code == codes.Internal || code == codes.Unavailable || err != nil && client.Reason(err) == "" {
					t.Errorf("%.200v gave %v", odd.Interface(), err)
				}
			}
		})
	}
}

// oddVariants returns copies of a message that each have one odd field, at any depth.
func oddVariants(message protoreflect.Message) (variants []protoreflect.Message) {
	for i := range message.Descriptor().Fields().Len() {
		field := message.Descriptor().Fields().Get(i)
		vary := func(change func(protoreflect.Message)) {
			variant := message.New()
			proto.Merge(variant.Interface(), message.Interface())
			variant.Clear(field)
			change(variant)
			variants = append(variants, variant)
		}
		for _, value := range oddValues(message, field) {
			if !field.IsList() {
				vary(func(variant protoreflect.Message) { variant.Set(field, value) })
				continue
			}
			for _, count := range []int{1, 5} {
				vary(func(variant protoreflect.Message) {
					for range count {
						variant.Mutable(field).List().Append(value)
					}
				})
			}
		}
		vary(func(protoreflect.Message) {})
	}
	return variants
}

func oddValues(message protoreflect.Message, field protoreflect.FieldDescriptor) []protoreflect.Value {
	switch field.Kind() {
	case protoreflect.MessageKind:
		if field.IsList() {
			return values(oddVariants(message.NewField(field).List().NewElement().Message())...)
		}
		return values(oddVariants(message.Get(field).Message())...)
	case protoreflect.BytesKind:
		return values([]byte{}, []byte("\xff\x00"), []byte("\xff: ["))
	case protoreflect.BoolKind:
		return values(true)
	case protoreflect.EnumKind:
		return values[protoreflect.EnumNumber](-1, 99, math.MaxInt32)
	case protoreflect.Int32Kind:
		return values[int32](math.MinInt32, -1, 5, 257, math.MaxInt32)
	case protoreflect.Int64Kind:
		return values[int64](math.MinInt64, -1, math.MaxInt64)
	}
	if field.Name() != "page_token" {
		return values(" ", "\x00", "a.*.>\r\n", "'%\U0010FFFF", "house-easy", "me", strings.Repeat("x", 10_000))
	}
	forge := func(cursor string) string { return base64.RawURLEncoding.EncodeToString([]byte(cursor)) }
	return values("?", forge(`null`), forge(`-1`), forge(`2147483647`), forge(`"\u0000"`),
		forge(`{"m": "\u0000", "i": "\u0000", "a": "\u0000", "s": -9223372036854775808}`))
}

func values[T any](plain ...T) (all []protoreflect.Value) {
	for _, value := range plain {
		all = append(all, protoreflect.ValueOf(value))
	}
	return all
}
