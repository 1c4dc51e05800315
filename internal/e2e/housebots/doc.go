// Package housebots tests the house bots that an operator adds, through a whole server.
package housebots
