package dev.etl2hop.runtime.remote;

import java.util.ArrayList;
import java.util.List;
import javax.naming.NamingEnumeration;
import javax.naming.NamingException;
import javax.naming.directory.Attribute;
import javax.naming.directory.SearchControls;
import javax.naming.directory.SearchResult;
import javax.naming.ldap.Control;
import javax.naming.ldap.LdapContext;
import javax.naming.ldap.LdapName;
import javax.naming.ldap.PagedResultsControl;
import javax.naming.ldap.PagedResultsResponseControl;

/** The entries that tLDAPInput finds. As in Talend, a limit or a fault midway just ends them. */
// Only attributes pass: no entry is ever turned into an object, so nothing is deserialised.
@SuppressWarnings("BanJNDI")
public final class LdapSearch {
  public final SearchControls controls = new SearchControls();

  /** Zero for no paging. */
  public int pageSize;

  public SearchResult entry;

  private final LdapContext context;
  private final String filter;
  private String start = "";
  private String base;
  private NamingEnumeration<?> found;

  public LdapSearch(LdapContext context, String filter) throws NamingException {
    this.context = context;
    this.filter = filter;
    base = context.getNameInNamespace();
    controls.setSearchScope(SearchControls.SUBTREE_SCOPE);
  }

  /** Starts from the first of the server's naming contexts. */
  public void findBase() throws NamingException {
    Attribute all =
        context.getAttributes("", new String[] {"namingContexts"}).get("namingContexts");
    start = all == null ? "" : all.get().toString();
    base = start;
  }

  /** The names have blanks between them. */
  public void binary(String attributes) throws NamingException {
    context.addToEnvironment("java.naming.ldap.attributes.binary", attributes);
  }

  public boolean next() throws Exception {
    if (found == null) {
      search(null);
    }
    while (!found.hasMoreElements()) {
      byte[] cookie = cookie();
      if (cookie == null || cookie.length == 0) {
        return false;
      }
      search(cookie);
    }
    entry = (SearchResult) found.next();
    return true;
  }

  public String name() {
    return (entry.getName().isEmpty() ? "" : entry.getName() + ",") + base;
  }

  /** Null for an attribute that the entry lacks; likewise the others. */
  public List<Object> values(String attribute) throws NamingException {
    Attribute present = entry.getAttributes().get(attribute);
    return present == null
        ? null
        : new ArrayList<Object>(java.util.Collections.list(present.getAll()));
  }

  public byte[] bytes(String attribute) throws NamingException {
    return values(attribute) == null ? null : (byte[]) values(attribute).get(0);
  }

  public String text(String attribute, String separator) throws NamingException {
    List<Object> values = values(attribute);
    if (values == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    for (Object value : values) {
      text.append(text.length() > 0 ? separator : "").append(value);
    }
    return text.toString();
  }

  public void close() throws NamingException {
    if (found != null) {
      found.close();
    }
    context.close();
  }

  private void search(byte[] cookie) throws Exception {
    if (pageSize > 0) {
      context.setRequestControls(new Control[] {new PagedResultsControl(pageSize, cookie, true)});
    }
    found = context.search(new LdapName(start), filter, controls);
  }

  private byte[] cookie() throws NamingException {
    Control[] answers = context.getResponseControls();
    for (int index = 0; answers != null && index < answers.length; index++) {
      if (answers[index] instanceof PagedResultsResponseControl) {
        return ((PagedResultsResponseControl) answers[index]).getCookie();
      }
    }
    return null;
  }
}
