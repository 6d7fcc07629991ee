// Package models links every model. With the build tag onemodel it links none, and the program imports the one it wants.
package models
