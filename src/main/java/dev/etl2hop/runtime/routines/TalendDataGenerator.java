package dev.etl2hop.runtime.routines;

import java.util.concurrent.ThreadLocalRandom;

/** Invented people and places for test data. The names and streets are not Talend's. */
public final class TalendDataGenerator {
  private static final String[] FIRST_NAMES =
      ("Ada,Amos,Bella,Boris,Clara,Colin,Daisy,Dennis,Edith,Elliot,Fiona,Felix,Greta,Gavin,Hazel,"
              + "Hugo,Irene,Ivan,Joyce,Jasper,Karen,Keith,Lydia,Louis,Mabel,Miles,Nora,Owen,Ruth")
          .split(",", -1);
  private static final String[] LAST_NAMES =
      ("Abbott,Barker,Chandler,Dalton,Ellis,Fletcher,Gibson,Holmes,Ingram,Jennings,Keller,Lambert,"
              + "Mercer,Norris,Osborne,Parker,Quinn,Reeves,Sawyer,Thorne,Upton,Vaughn,Walker,Yates,"
              + "Archer,Bishop,Cooper,Dawson,Emery,Foster,Gardner,Hunter,Irwin,Judd,Knight,Lowell")
          .split(",", -1);
  private static final String[] STREETS =
      ("Alder Lane,Aspen Court,Beacon Street,Birch Avenue,Bridge Road,Canal Street,Cedar Drive,"
              + "Chapel Hill Road,Cherry Lane,Depot Street,Elm Street,Ferry Road,Forest Avenue,"
              + "Garden Way,Hickory Drive,Highland Avenue,Lakeview Drive,Laurel Court,Maple Avenue,"
              + "Market Street,Meadow Lane,Mill Road,Oak Street,Orchard Road,Park Avenue,Pine Street,"
              + "Quarry Road,Ridge Road,River Street,School Street,Spring Street,Sunset Boulevard,"
              + "Union Street,Valley Road,Walnut Street,Willow Way")
          .split(",", -1);

  /** Each state's code, name and capital. */
  private static final String[] STATES =
      ("AK:Alaska:Juneau,AL:Alabama:Montgomery,AR:Arkansas:Little Rock,AZ:Arizona:Phoenix,"
              + "CA:California:Sacramento,CO:Colorado:Denver,CT:Connecticut:Hartford,DE:Delaware:Dover,"
              + "FL:Florida:Tallahassee,GA:Georgia:Atlanta,HI:Hawaii:Honolulu,IA:Iowa:Des Moines,"
              + "ID:Idaho:Boise,IL:Illinois:Springfield,IN:Indiana:Indianapolis,KS:Kansas:Topeka,"
              + "KY:Kentucky:Frankfort,LA:Louisiana:Baton Rouge,MA:Massachusetts:Boston,"
              + "MD:Maryland:Annapolis,ME:Maine:Augusta,MI:Michigan:Lansing,MN:Minnesota:Saint Paul,"
              + "MO:Missouri:Jefferson City,MS:Mississippi:Jackson,MT:Montana:Helena,"
              + "NC:North Carolina:Raleigh,ND:North Dakota:Bismarck,NE:Nebraska:Lincoln,"
              + "NH:New Hampshire:Concord,NJ:New Jersey:Trenton,NM:New Mexico:Santa Fe,"
              + "NV:Nevada:Carson City,NY:New York:Albany,OH:Ohio:Columbus,OK:Oklahoma:Oklahoma City,"
              + "OR:Oregon:Salem,PA:Pennsylvania:Harrisburg,RI:Rhode Island:Providence,"
              + "SC:South Carolina:Columbia,SD:South Dakota:Pierre,TN:Tennessee:Nashville,"
              + "TX:Texas:Austin,UT:Utah:Salt Lake City,VA:Virginia:Richmond,VT:Vermont:Montpelier,"
              + "WA:Washington:Olympia,WI:Wisconsin:Madison,WV:West Virginia:Charleston,"
              + "WY:Wyoming:Cheyenne")
          .split(",", -1);

  private TalendDataGenerator() {}

  public static String getFirstName() {
    return anyOf(FIRST_NAMES);
  }

  public static String getLastName() {
    return anyOf(LAST_NAMES);
  }

  public static String getUsStreet() {
    return anyOf(STREETS);
  }

  public static String getUsStateId() {
    return anyOf(STATES).split(":", -1)[0];
  }

  public static String getUsState() {
    return anyOf(STATES).split(":", -1)[1];
  }

  public static String getUsCity() {
    return anyOf(STATES).split(":", -1)[2];
  }

  private static String anyOf(String[] choices) {
    return choices[ThreadLocalRandom.current().nextInt(choices.length)];
  }
}
