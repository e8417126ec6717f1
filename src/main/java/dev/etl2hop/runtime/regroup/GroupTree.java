package dev.etl2hop.runtime.regroup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Groups in a hash table for each key column, which is what gives tDenormalize its order. */
public final class GroupTree {
  private final Map<Object, GroupTree> branches = new HashMap<Object, GroupTree>();

  /** Null until the caller sets it. */
  public Object group;

  /** The place for a key's group. */
  public GroupTree leaf(Object[] key) {
    GroupTree tree = this;
    for (Object part : key) {
      GroupTree branch = (GroupTree) tree.branches.get(part);
      if (branch == null) {
        branch = new GroupTree();
        tree.branches.put(part, branch);
      }
      tree = branch;
    }
    return tree;
  }

  public List<Object> groups() {
    List<Object> groups = new ArrayList<Object>();
    addTo(groups);
    return groups;
  }

  private void addTo(List<Object> groups) {
    if (group != null) {
      groups.add(group);
    }
    for (Object branch : branches.values()) {
      ((GroupTree) branch).addTo(groups);
    }
  }
}
