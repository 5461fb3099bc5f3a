// Package faults tests a group of workers on a three-node NATS cluster, in
// containers, while things break under load.
package faults
