// Package faults tests a group of workers on a three-node NATS cluster while
// things break under load. Each test runs on processes of this machine, and
// again in containers where there is a Docker engine.
package faults
