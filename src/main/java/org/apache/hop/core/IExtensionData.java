package org.apache.hop.core;

import java.util.Map;

public interface IExtensionData {
  Map<String, Object> getExtensionDataMap();
}
