package dev.etl2hop.talend.java.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TalendPackagesTest {
  record Piece(String written, String stripped) {
    static Piece kept(String text) {
      return new Piece(text, text);
    }
  }

  @Provide
  Arbitrary<List<Piece>> code() {
    return Arbitraries.of(
            new Piece("routines.Text.clean(a)", "Text.clean(a)"),
            new Piece("routines.system.ParserUtils", "ParserUtils"),
            new Piece("\torg.acme.jar.Tool", "\tTool"),
            Piece.kept("\"routines.Text é\""),
            Piece.kept("/* routines.Text */"),
            Piece.kept("// routines.Text\n"),
            Piece.kept("validator.routines.Email"),
            Piece.kept("myroutines.Text"))
        .list()
        .ofMaxSize(8);
  }

  @Property(tries = 200, seed = "1")
  void onlyTheQualifiersInCodeGo(@ForAll("code") List<Piece> pieces) {
    String written =
        pieces.stream().map(Piece::written).collect(Collectors.joining(" + ", "", ";"));
    String stripped =
        pieces.stream().map(Piece::stripped).collect(Collectors.joining(" + ", "", ";"));
    assertThat(TalendPackages.including(List.of("org.acme.jar")).strip(written))
        .isEqualTo(stripped);
  }
}
