//! The vectors are from Landon Curt Noll's `test_fnv.c` (public domain).

use parlour_engine::fnv1a;

#[test]
fn fnv1a_matches_the_reference_vectors() {
    let vectors: [(&[u8], u64); 16] = [
        (b"", 0xcbf29ce484222325),
        (b"a", 0xaf63dc4c8601ec8c),
        (b"b", 0xaf63df4c8601f1a5),
        (b"c", 0xaf63de4c8601eff2),
        (b"d", 0xaf63d94c8601e773),
        (b"e", 0xaf63d84c8601e5c0),
        (b"f", 0xaf63db4c8601ead9),
        (b"fo", 0x08985907b541d342),
        (b"foo", 0xdcb27518fed9d577),
        (b"foob", 0xdd120e790c2512af),
        (b"fooba", 0xcac165afa2fef40a),
        (b"foobar", 0x85944171f73967e8),
        (b"\0", 0xaf63bd4c8601b7df),
        (b"a\0", 0x089be207b544f1e4),
        (b"chongo was here!\n", 0x46810940eff5f915),
        (b"chongo was here!\n\0", 0xc33bce57bef63eaf),
    ];
    for (input, hash) in vectors {
        assert_eq!(fnv1a(input), hash, "{input:?}");
    }
}
