package org.apache.hop.pipeline.transform;

public interface ITransformMeta {}
