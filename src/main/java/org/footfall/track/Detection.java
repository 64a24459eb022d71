package org.footfall.track;

/** Where a detector saw somebody, in seconds and metres, with a confidence from 0 to 1. */
public record Detection(double time, double x, double y, double confidence) {}
