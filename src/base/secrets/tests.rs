use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::env::Place;
use crate::base::fs::{Fs, MemoryFs};

fn scrub(query: &str) -> Cow<'_, str> {
    Secrets::default().with(["3f2a9c1e-0000-4000-8000-123456789abc", "ollama", "", "密码密码"]).scrub(query)
}

/// `§` stands for the secret.
const NAMED: &[&str] = &[
    "GET /api/v1/user?access_token=§ HTTP/1.1 401",
    "url: /v1/weather?apikey=§",
    "https://x.example/cb#access_token=§",
    "https://x.example/maps?key=§&q=1",
    "redirect_uri=%2Fcb%3Faccess_token%3D§",
    "Authorization: Basic §",
    "Authorization: token §",
    "curl -H 'Authorization: Bearer §' 403",
    "x-api-key: §",
    "PRIVATE-TOKEN:§ 401",
    "curl -u admin:§",
    "curl --user \"admin:§\" fails",
    "mysql -uroot -p§ denied",
    "docker login -u me -p § denied",
    "redis-cli -a § ping",
    "cli login --api-key § fails",
    "User Id=sa;Password=§;",
    "UID=sa;PWD=§;Encrypt=yes",
    "aws_secret_access_key=§",
    "aws_secret_access_key = §",
    "export OPENAI_API_KEY=\"§\"",
    "//registry.example/:_authToken=§",
    "spring.datasource.password=§",
    r#"{"api_key": "§"}"#,
    r#"{"body":"{\"clientSecret\":\"§\"}"}"#,
    "headers['X-Auth-Token'] = '§'",
    "setHeader(\"api-key\", \"§\")",
    "['secret' => '§']",
    "<password>§</password>",
    "invalid api key § for project",
    "my token is § and it fails",
    "密钥是§为什么报错",
    "数据库密码：§",
];

#[test]
fn takes_out_the_secret_and_keeps_the_rest() {
    let lines = "Zm9vYmFyMDEyMzQ1Njc4OWFiY2RlZg/+x\nQUJDREVGR0hJSktMTU5PUFFSU1RVVg\nb2s=";
    for (query, left) in [
        ("401 sk-test-abcdef0123456789 deepseek", "401 deepseek"),
        ("用sk-0123456789abcdef0123456789abcdef调用失败", "用调用失败"),
        ("jwt eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln expired", "jwt expired"),
        ("x?h=Bearer%20ghp_0123456789abcdefghij", "x?h=Bearer%20"),
        (r"line one\nghp_0123456789abcdefghij", r"line one\n"),
        ("postgres://me:p@ss:w0rd@db/app refused", "postgres://db/app refused"),
        ("redis://:a/b#c@cache:6379 timeout", "redis://cache:6379 timeout"),
        ("https://tok3n@github.com/a/b.git 403", "https://github.com/a/b.git 403"),
        ("dsn root:hunter2@tcp(db:3306)/app", "dsn tcp(db:3306)/app"),
        ("proxy bob:hunter2@10.0.0.7 407", "proxy 10.0.0.7 407"),
        ("proxy bob:letmein@proxy.example:8080", "proxy proxy.example:8080"),
        (
            "https://a.example/x?page=2&access_token=abc&sig=d%2F 403",
            "https://a.example/x?page=2&access_token=&sig= 403",
        ),
        ("AccountKey=q8Zr/4kT+0vXw2LmN7pYb1Hs==;EndpointSuffix=x", "AccountKey=;EndpointSuffix=x"),
        ("Server=db;Password=hunter2;", "Server=db;Password=;"),
        ("login {\"password\": \"Tr0ub4dor &3\"} fails", "login {\"password\": \"\"} fails"),
        ("Cookie: sid=q8Zr4kT0vXw2LmN7; csrf=pYb1Hs9 403", "Cookie: 403"),
        (&format!("ssh -----BEGIN RSA PRIVATE KEY-----\n{lines}\n-----END RSA PRIVATE KEY----- bad"), "ssh bad"),
        (&format!("gpg -----BEGIN PGP PRIVATE KEY BLOCK----- {lines} cut off"), "gpg cut off"),
        ("exa 401 with 3f2a9c1e-0000-4000-8000-123456789abc today", "exa 401 with today"),
    ] {
        assert_eq!(scrub(query), left);
    }
}

#[test]
fn passes_what_people_search_for() {
    for query in [
        "primary key user_id duplicate error",
        "revert 9fceb02d0ae598e95dc970b74767f19372d61af8 DCOM 10016 {D63B10C5-BB46-4990-A94F-E40B9D520160}",
        "Wav2Vec2ForSequenceClassification ERR_OSSL_EVP_UNSUPPORTED x86_64-unknown-linux-gnu 0x80070005",
        "sk-learn-pipeline-examples sk_buff_head_init_class hf_hub_download npm_package_optionalDependencies",
        "undefined reference to sk_X509_EXTENSION_pop_free sk_SSL_CIPHER_new_null sk_PKCS7_SIGNER_INFO_value",
        "task-0123456789abcdef0123 github.com/a/sk-tools/blob/9fceb02d0ae598e95dc970b74767f19372d61af8",
        "git@github.com:a/b.git ssh://git@github.com/a mailto:a@b.org npm:react@19.1.0 jsr:@std/path",
        "node:22@sha256:9fceb02d0ae598e9 gmail filter from:noreply@github.com -to:bob99@a.org Contact:john.doe@a.org",
        "https://unpkg.com/react@19 http://localhost:5173/@vite/client https://a.example/?q=key&key=value",
        "http://[::1]:5173/@vite/client 404 http://localhost:${port}/@fs/app",
        "\"-----BEGIN RSA PRIVATE KEY-----\" vs \"-----BEGIN PRIVATE KEY-----\"",
        "Bearer JwtAuthenticationHandler  ollama 忘记密码怎么办 密码 sha256 加密",
        "Access denied for user 'root'@'localhost' (using password: YES)",
        "Authorization: Bearer $TOKEN or Bearer <token> ?api_key=YOUR_API_KEY password=getpass() token=${{secrets.X}}",
        "signature: sha256WithRSAEncryption key: ed25519 auth: oauth2 max_tokens=4096 sorted key=lambda",
        "apt-key adv --recv-keys 3B4FE6ACC0B21F32 GPG key 3B4FE6ACC0B21F32 NO_PUBKEY 871920D1991BC93C",
        "docker run -u 1000:1000 -u www-data:www-data -p8080:80 PWD=/usr/lib/python3 curl -u user:password",
        "SyntaxError: Unexpected token '<', \"<!DOCTYPE\" is not valid JSON; duplicate key value violates users_email_key",
        "refresh token org.apache.httpclient.Foo auth: HTTPSConnectionPool token 0xdAC17F958D2ee523a2206206994597C13D831ec7",
        "GOOGLE_APPLICATION_CREDENTIALS=/home/me/service-account.json token_type=Bearer",
    ] {
        assert!(matches!(scrub(query), Cow::Borrowed(_)), "{query}\n{}", scrub(query));
    }
}

fn known(variables: &[(&str, &str)], files: &[(&str, &str)]) -> Secrets {
    let fs = Rc::new(MemoryFs::default());
    files.iter().for_each(|(path, text)| fs.write(path, text.as_bytes()).unwrap());
    let env = variables.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Secrets::of(&Env::new(fs, Place { dsh_home: "/dsh".into(), cwd: "/app".into(), env, ..Place::default() }))
}

#[test]
fn knows_the_secrets_of_the_environment_and_not_its_other_values() {
    let variables = [
        ("MY_PASSWD", "CorrectHorseBattery"),
        ("DATABASE_URL", "postgres://app:s3cr3t-pass@db/app"),
        ("POSTGRES_PASSWORD", "postgres"),
        ("OLDPWD", "/usr/lib/python3"),
        ("PWD", "/tmp/9fceb02d0ae598e95dc9"),
        ("SSH_AUTH_SOCK", "/run/user/1000/ssh"),
        ("NODE_VERSION", "22.19.0-rc.1"),
    ];
    let secrets = known(&variables, &[("/app/.env", "\u{FEFF}export API_TOKEN=\"from-a-file-1\" # mine\r\n")]);
    let rest = "postgres /usr/lib/python3/dist-packages /tmp/9fceb02d0ae598e95dc9 /run/user/1000/ssh 22.19.0-rc.1";
    assert_eq!(secrets.scrub(&format!("CorrectHorseBattery s3cr3t-pass from-a-file-1 {rest}")), rest);
}

#[test]
fn knows_every_key_in_the_store() {
    let records =
        "records:\n  a/b:\n    kind: grant\n    payload: { access: q8Zr4kT0vXw2LmN7pYb1, plan: enterprise }\n";
    let keys = "  ANYTHING: opensesame\n  LIST: first-key-1, second-key-2\n  AWS_REGION_0A1B2C3D4E5F6A7B: us-east-1\n";
    for store in [format!("version: 1\nrefs:\n{keys}{records}"), keys.into(), format!("{keys}  broken: [\n")] {
        let secrets = known(&[], &[("/dsh/.credentials.yaml", &store)]);
        assert_eq!(secrets.scrub("opensesame second-key-2 us-east-1 enterprise"), "us-east-1 enterprise");
        assert_eq!(secrets.scrub("q8Zr4kT0vXw2LmN7pYb1").is_empty(), store.contains("records"));
    }
}

#[test]
fn hides_secrets_and_keeps_the_rest_of_a_log() {
    let secrets = Secrets::default().with(["opensesame", "Bearer abcd", "a/b+c \"é\"&d"]);
    for (line, expected) in [
        ("bad login opensesame!", "bad login (hidden)!"),
        ("sent abcd  twice", "sent (hidden)  twice"),
        ("GET /?v=a%2fb%2Bc%20%22%C3%A9%22%26d 401", "GET /?v=(hidden) 401"),
        ("GET /?v=a%2Fb%2Bc+%22%C3%A9%22%26d 401", "GET /?v=(hidden) 401"),
        (r#"{"v":"a\/b+c \"\u00e9\"\u0026d"}"#, r#"{"v":"(hidden)"}"#),
        (r#""{\"v\":\"a/b+c \\\"é\\\"&d\"}""#, r#""{\"v\":\"(hidden)\"}""#),
        ("GET /v1?api_key=abcdef&page=2", "GET /v1?api_key=(hidden)&page=2"),
        (r#"{"token": "t0ps3cret", "port": 8080}"#, r#"{"token": "(hidden)", "port": 8080}"#),
        ("Authorization: Bearer eyJhbGciOi.J9", "Authorization: Bearer (hidden)"),
        ("postgres://app:letmein@db:5432/x", "postgres://app:(hidden)@db:5432/x"),
        ("Error: API_KEY is not set", "Error: API_KEY is not set"),
        ("Missing token: please set GITHUB_TOKEN", "Missing token: please set GITHUB_TOKEN"),
    ] {
        assert_eq!(secrets.redact(line), expected);
    }
}

#[test]
fn tells_the_name_of_a_secret() {
    let secret =
        "x-api-key Authorization Cookie PGPASSWORD MY_PASSWD DB_PASS clientSecret API_KEYS SECRET_KEY_BASE GH_PAT";
    let other = "OLDPWD MAX_TOKENS TOKEN_URL KEYBOARD PUBLIC_KEY SSH_AUTH_SOCK AUTHOR BYPASS PATH Accept";
    assert_eq!(secret.split(' ').find(|name| !names_a_secret(name)), None);
    assert_eq!(other.split(' ').find(|name| names_a_secret(name)), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_part_of_a_token_survives(
        token in "(ghp_|hf_|LTAI)[A-Za-z0-9]{20,36}|AKIA[A-Z2-7]{16}|(sk-|glpat-|AIza|tvly-dev-)([A-Za-z0-9]{4,30}[_-]?){5}",
        frame in prop::sample::select(vec!["tokio K fails", "用K调用失败", "{\"a\":\"K\"}", "A=K", "https://a.example/v1/K"]),
    ) {
        prop_assert_eq!(scrub(&frame.replace('K', &token)).replace(' ', ""), frame.replace(['K', ' '], ""));
    }

    #[test]
    fn no_part_of_a_named_secret_survives(
        secret in "[A-Za-z0-9]{32}|[a-z0-9]{32}|[a-f0-9]{32}",
        frame in prop::sample::select(NAMED),
    ) {
        prop_assert_eq!(scrub(&frame.replace('§', &secret)).replace(' ', ""), frame.replace(['§', ' '], ""));
    }

    #[test]
    fn any_text_only_gets_shorter(
        query in r#"(\PC|[ \n%@:/?=&"'\\;-]|://|sk-|key|密码|Cookie|-u |%E5%AF%86|\\u5bc6|BEGIN PRIVATE KEY|-END |[a-f0-9]{16}){0,60}"#,
    ) {
        prop_assert!(scrub(&query).len() <= query.len());
        Secrets::default().redact(&query);
    }
}
