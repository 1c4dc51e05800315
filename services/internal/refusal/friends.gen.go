// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadFriendLink is BAD_FRIEND_LINK: this friend link does not work; ask for a new one
func BadFriendLink() error {
	return build(codes.NotFound, "BAD_FRIEND_LINK", "this friend link does not work; ask for a new one")
}

// BotsHaveNoFriends is BOTS_HAVE_NO_FRIENDS: {name} is a bot, and only people can be friends
func BotsHaveNoFriends(name string) error {
	return build(codes.FailedPrecondition, "BOTS_HAVE_NO_FRIENDS", "{name} is a bot, and only people can be friends", "name", name)
}

// FriendshipDeclined is FRIENDSHIP_DECLINED: you cannot ask {name} again, but they can ask you
func FriendshipDeclined(name string) error {
	return build(codes.FailedPrecondition, "FRIENDSHIP_DECLINED", "you cannot ask {name} again, but they can ask you", "name", name)
}

// NoFriendRequest is NO_FRIEND_REQUEST: this request no longer waits for your answer
func NoFriendRequest() error {
	return build(codes.FailedPrecondition, "NO_FRIEND_REQUEST", "this request no longer waits for your answer")
}

// OwnFriend is OWN_FRIEND: you cannot be your own friend
func OwnFriend() error {
	return build(codes.InvalidArgument, "OWN_FRIEND", "you cannot be your own friend")
}

// TheirFriendsFull is THEIR_FRIENDS_FULL: {name} has no room for more friends or requests
func TheirFriendsFull(name string) error {
	return build(codes.ResourceExhausted, "THEIR_FRIENDS_FULL", "{name} has no room for more friends or requests", "name", name)
}

// TooManyFriendRequests is TOO_MANY_FRIEND_REQUESTS: too many friend requests; try again in {seconds} seconds
func TooManyFriendRequests(seconds int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_FRIEND_REQUESTS", "too many friend requests; try again in {seconds} seconds", "seconds", seconds)
}

// TooManyFriends is TOO_MANY_FRIENDS: you can have at most {most} friends; remove one first
func TooManyFriends(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_FRIENDS", "you can have at most {most} friends; remove one first", "most", most)
}

// TooManyOpenFriendRequests is TOO_MANY_OPEN_FRIEND_REQUESTS: at most {most} of your friend requests can wait for an answer; withdraw one first
func TooManyOpenFriendRequests(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_OPEN_FRIEND_REQUESTS", "at most {most} of your friend requests can wait for an answer; withdraw one first", "most", most)
}
