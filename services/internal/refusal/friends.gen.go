// Code generated from proto/otys/refusals by "make generate". DO NOT EDIT.

package refusal

import "google.golang.org/grpc/codes"

// BadFriendLink is BAD_FRIEND_LINK: this friend link does not work; ask for a new one
func BadFriendLink() error {
	return build(codes.NotFound, "BAD_FRIEND_LINK", "this friend link does not work; ask for a new one")
}

// BlockedByYou is BLOCKED_BY_YOU: you have blocked {name}; unblock them first
func BlockedByYou(name string) error {
	return build(codes.FailedPrecondition, "BLOCKED_BY_YOU", "you have blocked {name}; unblock them first", "name", name)
}

// BotsHaveNoFriends is BOTS_HAVE_NO_FRIENDS: {name} is a bot, and only people can be friends
func BotsHaveNoFriends(name string) error {
	return build(codes.FailedPrecondition, "BOTS_HAVE_NO_FRIENDS", "{name} is a bot, and only people can be friends", "name", name)
}

// CannotBlock is CANNOT_BLOCK: you cannot block yourself, your own bots or a house bot
func CannotBlock() error {
	return build(codes.InvalidArgument, "CANNOT_BLOCK", "you cannot block yourself, your own bots or a house bot")
}

// ChallengesFromFriendsOnly is CHALLENGES_FROM_FRIENDS_ONLY: {name} takes challenges only from friends
func ChallengesFromFriendsOnly(name string) error {
	return build(codes.FailedPrecondition, "CHALLENGES_FROM_FRIENDS_ONLY", "{name} takes challenges only from friends", "name", name)
}

// ChallengesFromMembersOnly is CHALLENGES_FROM_MEMBERS_ONLY: {name} takes challenges only from friends and from members: people who have given their account a password
func ChallengesFromMembersOnly(name string) error {
	return build(codes.FailedPrecondition, "CHALLENGES_FROM_MEMBERS_ONLY", "{name} takes challenges only from friends and from members: people who have given their account a password", "name", name)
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

// ShieldedByYou is SHIELDED_BY_YOU: your shield keeps {name} away; become friends, or lower the shield
func ShieldedByYou(name string) error {
	return build(codes.FailedPrecondition, "SHIELDED_BY_YOU", "your shield keeps {name} away; become friends, or lower the shield", "name", name)
}

// TheirFriendsFull is THEIR_FRIENDS_FULL: {name} has no room for more friends or requests
func TheirFriendsFull(name string) error {
	return build(codes.ResourceExhausted, "THEIR_FRIENDS_FULL", "{name} has no room for more friends or requests", "name", name)
}

// TooManyBlocks is TOO_MANY_BLOCKS: you can block at most {most} players; unblock one first
func TooManyBlocks(most int) error {
	return build(codes.ResourceExhausted, "TOO_MANY_BLOCKS", "you can block at most {most} players; unblock one first", "most", most)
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
