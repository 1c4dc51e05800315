// Package watch keeps streams current. A stream follows a source: something that is read from a store, such as a
// table or a page of a leaderboard. When one of the source's topics is notified, it is read again.
//
// # What it promises
//
//   - Sharing. The streams that follow the same key share each read and each comparison, and get the same value,
//     which nobody may change. A source that nobody notifies causes no work, and has no goroutine.
//   - Freshness. A stream's first value comes from a read that began after the stream did, and so may take a gap. It
//     holds up no other call meanwhile. After Notify, every stream on that topic gets the outcome of a read that
//     began after the call, if it differs from its last.
//   - Order. A source is read by one goroutine at a time, and a stream gets values in the order of their reads.
//   - Bursts. Reads of one source are at least its group's gap apart. Changes within a gap are joined. A group
//     reads only a few sources at a time.
//   - Slow readers. A stream holds the newest value alone, so a slow one skips values. It delays no other stream,
//     no read and no call of Notify. Since each value is whole, a stream that resumes needs no history.
//   - Ends. A failed read ends all the source's streams with its error. A final value ends them after it is sent.
//
// Notify reaches one process. For the changes of other replicas, a service passes events on with NotifyOn. Since
// NATS can lose those, it also asks its store what has changed, with one loop for all streams, and notifies that.
//
// The moves of a match must all arrive, in order, and so have a hub of their own in the rules service.
package watch
